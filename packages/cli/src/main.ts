import { CommanderError } from "commander";
import { say } from "./output.ts";
import { createProgram } from "./program.ts";

const USAGE_ERROR = 2;

try {
  const program = await createProgram(process.argv[2] ?? "", (status) => {
    process.exitCode = status;
  });
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help.
    if (error.exitCode !== 0) process.exitCode = USAGE_ERROR;
  } else {
    const { code, message } = error as NodeJS.ErrnoException;
    say(message);
    process.exitCode = code === "INVALID_OPTIONS" ? USAGE_ERROR : 1;
  }
}
