export {
  countTokens,
  createReport,
  type Format,
  type FormatOptions,
  formatReport,
  type MeasuredResult,
  type Problem,
  type Progress,
  type ReadOptions,
  type RecordedSession,
  type Report,
  type ReportOptions,
  type ResultFigures,
  readSessions,
  type SessionFigures,
  type Tokens,
  type Totals,
} from "@headroom/report";
export { type ProxyOptions, type RunningProxy, startProxy } from "./proxy/start-proxy.ts";
export { reportOnTerminal, type TerminalReportOptions } from "./report/report-on-terminal.ts";
