/** What the `nested` stage takes. */
export const optionsSchema = {
  type: "object",
  additionalProperties: false,
  required: ["compress", "expand"],
  properties: { compress: { typeof: "function" }, expand: { typeof: "function" } },
};
