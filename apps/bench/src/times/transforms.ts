import {
  applyDiff,
  compress,
  compressNestedStrings,
  expand,
  liftTextPart,
  processToolResult,
  restoreTextPart,
  shouldEmitDelta,
} from "headroom";
import { edited, JSON_REPLY, LOG, SOURCE } from "./inputs.ts";
import { countingTokens, expectWork, type Job, jobsOn, type Work } from "./job.ts";

const baseline = countingTokens((text: string) => [text]);
const asReply = (content: string) => [{ type: "text", text: JSON.stringify({ content }) }];

const engines = {
  "`compress`":
    (text: string): Work =>
    () =>
      expectWork(compress(text).text !== text),
  "`expand`"(text: string): Work {
    const sent = compress(text).text;
    return () => expectWork(expand(sent) !== sent);
  },
};

export const jobs: Job[] = [
  ...jobsOn(JSON_REPLY, baseline, engines),
  ...jobsOn(LOG, baseline, {
    ...engines,
    "`compressNestedStrings`": (log) => () =>
      expectWork(compressNestedStrings({ log }, compress).removed),
    "`processToolResult`": (log) => () => expectWork(processToolResult(log) !== log),
  }),
  ...jobsOn(SOURCE, baseline, {
    "`liftTextPart`"(file) {
      const parts = asReply(file);
      return () => expectWork(liftTextPart(parts).lifted);
    },
    "`restoreTextPart`"(file) {
      const { content } = liftTextPart(asReply(file));
      return () => restoreTextPart(content);
    },
    "`shouldEmitDelta`"(file) {
      const next = edited(file);
      return () => expectWork(shouldEmitDelta(file, next).emit);
    },
    "`applyDiff`"(file) {
      const { body = "" } = shouldEmitDelta(file, edited(file));
      return () => expectWork(applyDiff(file, body) !== file);
    },
  }),
];
