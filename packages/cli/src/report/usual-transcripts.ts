import { findTranscripts } from "@headroom/report";
import { say } from "../output.ts";

/** The coding agents' own transcripts. Says where it looked, and what to do if there are none. */
export function usualTranscripts(command: "report" | "check"): string[] {
  const paths = findTranscripts().flatMap(({ host, path, files }) => {
    say(
      `looked for ${host} in ${path}: ${files.length || "no"} file${files.length === 1 ? "" : "s"}`,
    );
    return files;
  });
  if (paths.length === 0) {
    say(`found no transcripts. Name a file or a folder: headroom ${command} PATH`);
  }
  return paths;
}
