/// <reference lib="dom" />

type Attributes = Readonly<Record<string, string | number>>;
type Child = Node | string;

/** Builds elements. A string child is always text, never markup. */
export interface Dom {
  html<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Attributes,
    ...children: Child[]
  ): HTMLElementTagNameMap[Tag];
  svg(tag: string, attributes?: Attributes, ...children: Child[]): SVGElement;
  button(text: string, onClick: () => void, attributes?: Attributes): HTMLButtonElement;
  byId<Found extends HTMLElement>(id: string): Found;
  count(value: number): string;
}

export function createDom(): Dom {
  const numbers = new Intl.NumberFormat("en-US");
  function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.append(...children);
    return made;
  }
  return {
    html: (tag, attributes = {}, ...children) =>
      fill(document.createElement(tag), attributes, children),
    svg: (tag, attributes = {}, ...children) =>
      fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children),
    button(text, onClick, attributes = {}) {
      const button = fill(document.createElement("button"), attributes, [text]);
      button.addEventListener("click", onClick);
      return button;
    },
    byId: <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found,
    count: (value) => numbers.format(value),
  };
}
