export { type ProxyOptions, type RunningProxy, startProxy } from "./proxy/start-proxy.ts";
export type { Format, Problem } from "./read/passage.ts";
export { type ReadOptions, type RecordedSession, readSessions } from "./read/read-sessions.ts";
export { countTokens } from "./report/count-tokens.ts";
export { createReport, type Progress, type ReportOptions } from "./report/create-report.ts";
export { type FormatOptions, formatReport } from "./report/format-report.ts";
export type {
  MeasuredResult,
  Report,
  ResultFigures,
  SessionFigures,
  Tokens,
  Totals,
} from "./report/report.ts";
export { reportOnTerminal, type TerminalReportOptions } from "./report/report-on-terminal.ts";
