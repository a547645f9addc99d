import type { ReactNode } from 'react';
import './item-list.css';

/** A few things of the account's own, such as its sessions or its keys. */
export const ItemList = ({ children }: { children: ReactNode }): ReactNode => (
  <ul className="item-list">{children}</ul>
);

interface ItemProps {
  name: ReactNode;
  detail: ReactNode;
  /** Its buttons, or a badge. */
  children?: ReactNode;
}

export const Item = ({ name, detail, children }: ItemProps): ReactNode => (
  <li>
    <div>
      <strong>{name}</strong>
      <div className="muted">{detail}</div>
    </div>
    <div className="button-row">{children}</div>
  </li>
);
