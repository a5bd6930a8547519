export { countTokens } from "./figures/count-tokens.ts";
export { createReport, type Progress, type ReportOptions } from "./figures/create-report.ts";
export type {
  MeasuredResult,
  Report,
  ResultFigures,
  SessionFigures,
  Tokens,
  Totals,
} from "./figures/report.ts";
export { type FormatOptions, formatReport } from "./format-report.ts";
export { PageResults } from "./page/page-results.ts";
export { renderPage } from "./page/render-page.ts";
export type { Format, Problem } from "./read/passage.ts";
export { type ReadOptions, type RecordedSession, readSessions } from "./read/read-sessions.ts";
