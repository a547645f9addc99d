import { CopyrightOutlined, FolderOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, CardFacts } from '@modules/publishing/web';
import { pickFields } from '@platform/domain/fields';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import ListPage from '@platform/web/crud/list/ListPage';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { Badge } from '@platform/web/layout/Badge';
import { useDownload } from '@platform/web/providers/use-download';
import { useAccount } from '@platform/web/runtime';
import { material } from '../resource';
import { Preview, type Piece } from './Preview';

const PROJECT = pickFields(material.fields, ['projectId']);

/** It asks which project, unless the list is filtered by one or the member has only one. */
function PressKitButton(): ReactNode {
  const { t } = useTranslation();
  const { role, projectIds } = useAccount();
  const { filters } = useAddressListState();
  const download = useDownload();
  const [asking, setAsking] = useState(false);
  const candidates = [filters.projectId ?? (role === 'user' ? projectIds : [])].flat();
  const label = t('material.pressKit.title');
  const fetchKit = (projectId: unknown): Promise<void> => download('/api/material/press-kit', { projectId });
  const run = (): unknown => (candidates.length === 1 ? fetchKit(candidates[0]) : setAsking(true));

  return (
    <>
      <CommandButtons commands={[{ key: 'press-kit', kind: 'download', label, run }]} />
      {asking && (
        <FieldsDialog
          title={label}
          intro={t('material.pressKit.help')}
          owner={material.name}
          fields={PROJECT}
          submitLabel={t('material.download')}
          onSave={({ projectId }) => fetchKit(projectId)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function PieceCard({ piece }: { piece: Piece }): ReactNode {
  const { t } = useTranslation();
  return (
    <Card
      to={recordPath(material, piece.id)}
      title={piece.title}
      cover={<Preview piece={piece} />}
      kicker={
        <>
          {optionLabel(t, material.name, 'materialType', piece.materialType)}
          {piece.expired && <Badge value="expired">{t('material.fields.expired')}</Badge>}
        </>
      }
    >
      <CardFacts
        facts={[
          [CopyrightOutlined, piece.credit],
          [FolderOutlined, piece.labels?.projectId],
        ]}
      />
    </Card>
  );
}

export default function MaterialListPage(): ReactNode {
  return (
    <ListPage resource={material} actions={<PressKitButton />}>
      {(pieces) => (
        <ul className="card-grid">
          {pieces.map((piece) => (
            <PieceCard key={piece.id} piece={piece} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
