import type { PageData, PageResult, PageSession } from "../page-data.ts";
import type { Place } from "./place.ts";

/** What the parts of the page share. */
export interface Page extends PageData {
  /** In the order of their calls. */
  resultsOf(session: string): readonly PageResult[];
  /** Goes to a new place, which Back will leave, and brings it into view. */
  go(change: Place): void;
  /** Changes the place without a step in the history. */
  adjust(change: Place): void;
  /**
   * Closes the open pointer. If `go` opened it, this goes back, so that the history keeps no extra
   * entry.
   */
  closePointer(): void;
  open(result: PageResult): void;
}

/** What a place shows. */
export interface Selection {
  readonly place: Place;
  readonly session: PageSession;
  readonly result: PageResult;
}

/** One part of the page. */
export interface View {
  show(selection: Selection): void;
}

/** A part that the reader can be taken to. */
export interface Destination extends View {
  reveal(): void;
  /** Takes the keyboard's focus, and leaves the scrolling to the browser. */
  focus(): void;
}
