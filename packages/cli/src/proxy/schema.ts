/** The proxy's own options. `@headroom/messages` checks all the others, and refuses unknown ones. */
export const proxyOptions = {
  type: "object",
  properties: {
    port: { type: "integer", minimum: 0, maximum: 65_535 },
    // Node takes an empty address for every address.
    host: { type: "string", minLength: 1 },
    allowedHosts: {
      type: "array",
      mustBe: "a list of names, such as headroom or headroom:8787",
      items: {
        type: "string",
        pattern: "^[\\w.:[\\]-]+$",
        mustBe: "one of the proxy's names, such as headroom or headroom:8787",
      },
    },
  },
};
