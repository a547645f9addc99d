import { useCustom } from '@refinedev/core';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { WarningList } from '@platform/web/crud/show/RecordWarnings';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import {
  FORMS,
  isQuarterly,
  periodName,
  returnPath,
  shiftReturn,
  type TaxReturn,
} from '../domain/tax-return';
import { filedReturns } from '../resource';
import { DocumentsDialog, periodQuery, type Source } from './DocumentsDialog';
import { DifferencePanel, FileButton, ReturnDownloads } from './Filing';
import { BoxTable, RowTable } from './ReturnTables';
import { useAskedQuarter } from './use-asked-quarter';

function Standing({ filed, dueOn }: TaxReturn): ReactNode {
  const { t } = useTranslation();
  if (!filed)
    return <Alert showIcon type="info" message={t('tax-returns.dueBy', { date: formatDay(dueOn) })} />;
  const link = (
    <Link to={recordPath(filedReturns, filed.id)}>
      {t('tax-returns.filedOn', { date: formatDay(filed.filedOn) })}
    </Link>
  );
  return <Alert showIcon type="success" message={link} />;
}

const CHECKS_SHOWN = 4;

function Checks({ checks }: TaxReturn): ReactNode {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <WarningList warnings={showsAll ? checks : checks.slice(0, CHECKS_SHOWN)} />
      {!showsAll && checks.length > CHECKS_SHOWN && (
        <Button onClick={() => setShowsAll(true)}>
          {t('tax-returns.allChecks', { number: checks.length })}
        </Button>
      )}
    </>
  );
}

function Notes({ form, designYear, apart }: TaxReturn): ReactNode {
  const { t, locale } = useReader();
  return (
    <>
      {Object.entries(apart ?? {})
        .filter(([, { taxCents }]) => taxCents)
        .map(([kind, { baseCents, taxCents }]) => (
          <p key={kind}>
            {t(`tax-returns.apart.${kind}`, {
              base: formatMoney(baseCents, locale),
              tax: formatMoney(taxCents, locale),
            })}
          </p>
        ))}
      <p className="muted">
        {t(`tax-returns.notes.${form}`)} {designYear && t('tax-returns.otherDesign', { year: designYear })}{' '}
        {t('tax-returns.filesNothing')}
      </p>
    </>
  );
}

export default function ReturnPage(): ReactNode {
  const { t } = useTranslation();
  const asked = useParams().form;
  const form = FORMS.find((each) => each === asked) ?? '303';
  const { year, quarter } = useAskedQuarter();
  const key = { form, year, quarter: isQuarterly(form) ? quarter : null };
  const [source, setSource] = useState<Source>();
  const { query } = useCustom<TaxReturn>({
    url: `/api/tax-returns/${form}`,
    method: 'get',
    config: { query: periodQuery(key) },
  });
  const loaded = query.data?.data;
  const actions = (
    <>
      {[-1, 1]
        .map((by) => shiftReturn(key, by))
        .map((other) => (
          <LinkButton key={periodName(other)} to={returnPath(other)}>
            {periodName(other)}
          </LinkButton>
        ))}
      {loaded && <ReturnDownloads of={key} />}
      {loaded && !loaded.filed && <FileButton taxReturn={loaded} />}
    </>
  );
  return (
    <Page
      title={`${t('tax-returns.form', { form })} · ${periodName(key)}`}
      description={t(`tax-returns.forms.${form}`)}
      actions={actions}
    >
      <Loaded query={query}>
        {(taxReturn) => (
          <>
            <Standing {...taxReturn} />
            <Checks {...taxReturn} />
            <DifferencePanel taxReturn={taxReturn} />
            <Panel>
              <BoxTable taxReturn={taxReturn} onOpen={setSource} />
            </Panel>
            {taxReturn.rows.length > 0 && (
              <Panel title={t('tax-returns.records')}>
                <RowTable taxReturn={taxReturn} onOpen={setSource} />
              </Panel>
            )}
            <Notes {...taxReturn} />
          </>
        )}
      </Loaded>
      {source && <DocumentsDialog of={key} source={source} onClose={() => setSource(undefined)} />}
    </Page>
  );
}
