import type { Path } from "./json.ts";

/** What the rest of a request says about how its history may be sent. */
export interface RequestTerms {
  /** The setting, if any, that lets the server hold or edit the history where we cannot see it. */
  readonly serverControl?: string | undefined;
  readonly hasRecallTool: boolean;
  /** The provider will drop signed thinking that an edit voids, and not refuse the request. */
  readonly allowsSignedEdits: boolean;
  /** Tools with an output schema, whose results must stay JSON. */
  readonly jsonTools?: readonly string[] | undefined;
  /** Tools that the provider defines, and whose data it takes apart. */
  readonly providerTools?: readonly string[] | undefined;
  /** The JSON at a path of the history as the request spells it. Parsing rounds large numbers. */
  readonly sourceOf?: ((path: Path) => string) | undefined;
}

/** The terms to assume when there is no request to look at: the caller provides the recall tool. */
export const ASSUMED_TERMS: RequestTerms = { hasRecallTool: true, allowsSignedEdits: false };
