export type Log = (message: string) => void;

/** Standard output belongs to the protocol; hosts keep standard error as the server's log. */
export function logToStderr(message: string): void {
  console.error(`headroom: ${message}`);
}
