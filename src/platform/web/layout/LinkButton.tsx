import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useHref, useLinkClickHandler } from 'react-router';

/** Looks like a button and behaves like a link: it can be opened in a new tab. */
export function LinkButton({ to, ...props }: ButtonProps & { to: string }): ReactNode {
  return <Button {...props} href={useHref(to)} onClick={useLinkClickHandler<HTMLElement>(to)} />;
}
