import type { ReactNode } from 'react';
import { ReadingPage } from '@modules/publishing/web';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { Panel } from '@platform/web/layout/Page';
import { material } from '../resource';
import { Preview, type Piece } from './Preview';

const FACTS = ['materialType', 'projectId', 'fileId', 'link', 'credit', 'rightsExpireOn'];

function PiecePage({ piece }: { piece: Piece }): ReactNode {
  const facts = (
    <Panel>
      <FieldList resource={material} record={piece} names={FACTS} />
    </Panel>
  );
  const content = (piece.hasPreview || piece.text) && (
    <Panel>
      {piece.hasPreview && <Preview piece={piece} large />}
      {piece.text && <p className="paragraphs">{piece.text}</p>}
    </Panel>
  );
  return (
    <ReadingPage resource={material} record={piece} aside={content && facts}>
      {content || facts}
    </ReadingPage>
  );
}

export default function MaterialShowPage(): ReactNode {
  return <OpenRecord resource={material}>{(piece) => <PiecePage piece={piece} />}</OpenRecord>;
}
