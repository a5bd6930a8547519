import { valueAt } from "@headroom/core";

/** Where providers' own data hold a signature over the messages before it. Gemini's has no such tie. */
const SIGNATURE_KEYS = ["signature", "redactedData", "reasoningEncryptedContent"];

/** Whether a part is reasoning that a provider refuses or drops once earlier messages change. */
export function isBoundToPrefix(type: string, byProvider: object = {}): boolean {
  const isSigned = (data: unknown): boolean => SIGNATURE_KEYS.some((key) => valueAt(data, key));
  return type === "reasoning" && Object.values(byProvider).some(isSigned);
}
