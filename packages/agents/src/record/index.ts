export {
  type CompactionEntry,
  countOnce,
  type Entry,
  isCompaction,
  type Origin,
  type ResultEntry,
} from "./entry.ts";
export { isRecording, type RecordFile, stateFolder } from "./folder.ts";
export { createRecorder, type EntrySink, type Recorder, type Saving } from "./recorder.ts";
export { openSandboxRecord, type Sandbox } from "./sandbox.ts";
