import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

/** Opens GitHub in a new tab. An export may hold any address, and gets no link unless it is a web page's. */
export function OutsideLink(props: { href: string; class?: string; children: ComponentChildren }): VNode | null {
  const { children, ...link } = props;
  if (!/^https?:\/\//.test(link.href)) return null;
  return (
    <a {...link} target="_blank" rel="noreferrer">
      {children} <Icon name="outside" />
    </a>
  );
}
