import './cards.css';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router';
import { usePicture } from '@platform/web/providers/use-picture';

interface CardProps {
  to: string;
  title: string;
  /** Across the top: a `Cover`, or an avatar. */
  cover?: ReactNode;
  /** Above the title: badges and a date. */
  kicker?: ReactNode;
  /** Under a panel's own heading it is 3. */
  level?: 2 | 3;
  children?: ReactNode;
}

/** An item of a `card-grid`. Its title is its one link, stretched over the whole card. */
export function Card({ to, title, cover, kicker, level = 2, children }: CardProps): ReactNode {
  const Heading = level === 2 ? 'h2' : 'h3';
  return (
    <li className="record-card">
      {cover}
      <div className="record-card-body">
        {kicker && <div className="record-card-kicker">{kicker}</div>}
        <Heading>
          <Link to={to}>{title}</Link>
        </Heading>
        {children}
      </div>
    </li>
  );
}

interface CoverProps {
  /** The API path of the picture. Without one, `children` stand in for it. */
  path?: string;
  width?: number;
  /** Shows all of the picture instead of filling the frame. */
  whole?: boolean;
  alt?: string;
  children?: ReactNode;
}

/** A frame of fixed proportions, so that nothing shifts when the picture arrives. */
export function Cover({ path, width = 640, whole, alt = '', children }: CoverProps): ReactNode {
  const url = usePicture(path, width);
  return (
    <div className="cover" data-whole={whole}>
      {url ? <img src={url} alt={alt} /> : !path && children}
    </div>
  );
}

/** At the foot of a card: a line for each fact that has a value, behind its icon. */
export function CardFacts({
  facts,
}: {
  facts: [Icon: ComponentType, text: string | null | undefined][];
}): ReactNode {
  return (
    <ul className="record-card-facts">
      {facts.map(
        ([Icon, text], index) =>
          text && (
            <li key={index}>
              <Icon aria-hidden />
              {text}
            </li>
          ),
      )}
    </ul>
  );
}
