import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { recordPath, type Resource } from '@platform/domain/resource';
import {
  columnLetter,
  MAX_CHANGES_LISTED,
  MAX_PROBLEMS,
  type ImportProblem,
  type ImportReport,
} from '@platform/domain/spreadsheets/import-report';
import { fieldLabel } from '@platform/domain/texts';
import { DataTable } from '../../../layout/DataTable';
import { translateCode } from '../../../providers/api-error';

export function ImportSummary({ report }: { report: ImportReport }): ReactNode {
  const { t } = useTranslation();
  const { problems, warnings, created, updated, duplicates, columns } = report;
  if (problems.length > 0) {
    const more = problems.length >= MAX_PROBLEMS ? ` ${t('spreadsheets.moreProblems')}` : '';
    const message = t('spreadsheets.problems', { count: problems.length });
    return (
      <Alert type="error" showIcon message={message} description={t('spreadsheets.allOrNothing') + more} />
    );
  }
  const leftOut = columns.flatMap(({ header, field, sample, isSpare }, index) =>
    field || isSpare || !sample ? [] : header || columnLetter(index),
  );
  const details = [
    updated > 0 && t('spreadsheets.updates', { count: updated }),
    duplicates > 0 && t('spreadsheets.duplicates', { count: duplicates }),
    leftOut.length > 0 &&
      t('spreadsheets.columnsLeftOut', { count: leftOut.length, names: leftOut.join(', ') }),
  ].filter(Boolean);
  const count = created + updated;
  return (
    <Alert
      showIcon
      type={count > 0 && warnings.length === 0 && leftOut.length === 0 ? 'success' : 'warning'}
      message={count > 0 ? t('spreadsheets.ready', { count }) : t('spreadsheets.nothingNew')}
      description={details.join(' ')}
    />
  );
}

function Findings({
  title,
  headers,
  rows,
}: {
  title: string;
  headers: string[];
  rows: ReactNode[][];
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <div className="import-findings" tabIndex={0} role="group" aria-label={title}>
        <DataTable
          rows={rows}
          columns={headers.map((header, column) => ({
            title: header,
            cell: (cells: ReactNode[]) => cells[column],
          }))}
        />
      </div>
    </section>
  );
}

/** The errors and warnings by cell, the values that will change, and the rows that will be left out. */
export function ImportFindings({
  resource,
  report,
}: {
  resource: Resource;
  report: ImportReport;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const headers = [
    t('spreadsheets.place'),
    t('spreadsheets.field'),
    t('spreadsheets.value'),
    t('spreadsheets.cause'),
  ];
  const cellsOf = ({ row, column, field, value }: ImportProblem, cause: string): ReactNode[] => [
    column ? `${column}${row ?? ''}` : row && t('spreadsheets.rowNumber', { row }),
    field && fieldLabel(t, resource.name, field),
    value,
    cause,
  ];
  const textOf = ({ code, params }: ImportProblem): string => t(`warnings.${code}`, { replace: params });
  return (
    <>
      {report.warnings
        .filter(({ row }) => !row)
        .map((warning) => (
          <Alert key={warning.column} type="warning" showIcon message={textOf(warning)} />
        ))}
      <Findings
        title={t('spreadsheets.errorList')}
        headers={headers}
        rows={report.problems.map((problem) =>
          cellsOf(problem, translateCode(i18n, problem.code, problem.params)),
        )}
      />
      <Findings
        title={t('spreadsheets.warningList')}
        headers={headers}
        rows={report.warnings.filter(({ row }) => row).map((warning) => cellsOf(warning, textOf(warning)))}
      />
      <Findings
        title={
          report.changes.length < MAX_CHANGES_LISTED
            ? t('spreadsheets.changeList')
            : t('spreadsheets.firstChanges', { max: MAX_CHANGES_LISTED })
        }
        headers={[
          t('spreadsheets.row'),
          t('spreadsheets.record'),
          t('spreadsheets.field'),
          t('spreadsheets.oldValue'),
          t('spreadsheets.newValue'),
        ]}
        rows={report.changes.map(({ row, label, field, from, to }) => [
          row,
          label,
          fieldLabel(t, resource.name, field),
          from || '—',
          to || '—',
        ])}
      />
      <Findings
        title={t('spreadsheets.skippedList')}
        headers={[t('spreadsheets.row'), t('spreadsheets.value'), t('spreadsheets.cause')]}
        rows={report.skipped.map(({ row, reason, label, recordId, sameAsRow }) => [
          row,
          recordId && resource.path ? (
            <Link target="_blank" to={recordPath(resource, recordId)}>
              {label}
            </Link>
          ) : (
            label
          ),
          t(`spreadsheets.reasons.${reason}`, { row: sameAsRow }),
        ])}
      />
    </>
  );
}
