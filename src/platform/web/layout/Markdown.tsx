import './markdown.css';
import { compiler } from 'markdown-to-jsx/react';
import type { ComponentType, ReactNode } from 'react';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

export interface LinkProps {
  href?: string;
  children?: ReactNode;
}

function SafeLink({ href, children }: LinkProps): ReactNode {
  if (!href || !SAFE_LINK.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Loading a picture from elsewhere would tell that site who reads the page, so it becomes a link. */
const LinkedPicture = ({ src, alt }: { src?: string; alt?: string }): ReactNode => (
  <SafeLink href={src}>{alt || src}</SafeLink>
);

/** The page has its own `h1`, and a heading's id could clash with the page's. */
const heading =
  (Tag: 'h2' | 'h3') =>
  ({ children }: { children?: ReactNode }): ReactNode => <Tag>{children}</Tag>;

const Tick = ({ checked }: { checked?: boolean }): ReactNode => (checked ? '☑' : '☐');

const OPTIONS = {
  disableParsingRawHTML: true,
  disableFrontmatter: true,
  forceBlock: true,
  wrapper: null,
  overrides: {
    img: LinkedPicture,
    input: Tick,
    h1: heading('h2'),
    h2: heading('h2'),
    ...Object.fromEntries(['h3', 'h4', 'h5', 'h6'].map((tag) => [tag, heading('h3')])),
  },
};

/** Text that a user wrote. HTML in it stays text, and only web and mail links work unless `link` draws them. */
export function Markdown({
  children,
  link = SafeLink,
}: {
  children: string;
  link?: ComponentType<LinkProps>;
}): ReactNode {
  const overrides = { ...OPTIONS.overrides, a: link };
  return <div className="markdown">{compiler(children, { ...OPTIONS, overrides })}</div>;
}
