import { PlusOutlined } from '@ant-design/icons';
import { useCustomMutation } from '@refinedev/core';
import { Alert, Button, Popconfirm, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay, yearOf, type Day } from '@platform/domain/dates';
import type { ApiRecord } from '@platform/domain/resource';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { findTable, isOutdated, type ListedTable, type RateTable } from '../domain/terms';
import { rateTables } from '../resource';
import { RATE_TABLES_API, RateTableForm } from './RateTableForm';
import { SECTIONS } from './sections';
import { usePayTerms, type TermsToday } from './use-pay-terms';
import './rate-tables.css';

/** Most figures carry over from one year to the next, so a new table starts as a copy of the newest. */
function following({ id, version, ...newest }: ListedTable): RateTable {
  return { ...newest, validFrom: `${yearOf(newest.validFrom) + 1}-01-01`, source: '' };
}

function RateTables({ terms }: { terms: TermsToday }): ReactNode {
  const { t } = useTranslation();
  const { mutate } = useCustomMutation();
  const [chosen, setChosen] = useState<Day>(terms.today);
  const [editing, setEditing] = useState<ListedTable>();
  const [newest] = terms.tables;
  const table = findTable(terms, chosen) ?? newest;
  if (!table || !newest) return null;

  function close(savedFrom?: Day): void {
    setEditing(undefined);
    if (savedFrom) setChosen(savedFrom);
  }

  if (editing) {
    return (
      <Panel>
        <RateTableForm table={editing} onClose={close} />
      </Panel>
    );
  }
  return (
    <>
      {isOutdated(newest, terms.today) && (
        <Alert type="warning" showIcon message={t('rate-tables.outdated')} />
      )}
      <Panel>
        <div className="panel-header">
          <Radio.Group
            name="rate-table"
            aria-label={t('rate-tables.fields.validFrom')}
            optionType="button"
            value={table.validFrom}
            options={terms.tables.map(({ validFrom }) => ({ value: validFrom, label: formatDay(validFrom) }))}
            onChange={({ target }) => setChosen(target.value as Day)}
          />
          <Badge tone={table.id ? 'blue' : 'grey'}>
            {table.id ? t('rate-tables.added') : t('rate-tables.included')}
          </Badge>
          <div className="button-row rate-table-buttons">
            <Button onClick={() => setEditing(table)}>{t('common.edit')}</Button>
            {table.id && (
              <Popconfirm
                title={t('rate-tables.deleteConfirm')}
                okText={t('common.delete')}
                cancelText={t('common.cancel')}
                onConfirm={() =>
                  mutate({ url: `${RATE_TABLES_API}/${table.id}`, method: 'delete', values: {} })
                }
              >
                <Button danger>{t('common.delete')}</Button>
              </Popconfirm>
            )}
            <Button
              type="primary"
              icon={<PlusOutlined aria-hidden />}
              onClick={() => setEditing(following(newest))}
            >
              {t('rate-tables.create')}
            </Button>
          </div>
        </div>
        {SECTIONS.map(([section, names]) => (
          <section key={section} className="rate-table-section">
            <h2>{t(`rate-tables.sections.${section}`)}</h2>
            <FieldList
              resource={rateTables}
              record={{ id: 0, ...table } as ApiRecord<typeof rateTables>}
              names={names}
            />
          </section>
        ))}
      </Panel>
    </>
  );
}

export default function RateTablesPage(): ReactNode {
  return (
    <AdminFrame section={rateTables.name}>
      <Loaded query={usePayTerms()}>{(terms) => <RateTables terms={terms} />}</Loaded>
    </AdminFrame>
  );
}
