export { formatCheck } from "./check/format-check.ts";
export { type CheckPlan, type PlanOptions, planCheck } from "./check/plan.ts";
export { type Ask, checkReading, type RunOptions, runCheck } from "./check/run.ts";
export type { CheckResult } from "./check/verdict.ts";
export { countTokens } from "./figures/count-tokens.ts";
export { createReport, type Progress, type ReportOptions } from "./figures/create-report.ts";
export type {
  AgentFigures,
  Carried,
  MeasuredResult,
  Pointer,
  Report,
  ResultFigures,
  SessionFigures,
  Tokens,
  Totals,
} from "./figures/report.ts";
export { type FormatOptions, formatReport } from "./format-report.ts";
export { PageResults } from "./page/page-results.ts";
export { renderPage } from "./page/render-page.ts";
export { findTranscripts, type TranscriptFolder } from "./read/hosts/usual-folders.ts";
export { type RecordedSession, readSessions } from "./read/read-sessions.ts";
export type { ReadOptions } from "./read/read-windows.ts";
export type { Format, Host, Problem } from "./read/recording.ts";
