import './import.css';
import { Alert, Button, Modal, Progress } from 'antd';
import { useEffect, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { formatNumber } from '@platform/domain/numbers';
import type { Resource } from '@platform/domain/resource';
import {
  MAX_IMPORT_ROWS,
  type ImportChoices,
  type ImportPreset,
} from '@platform/domain/spreadsheets/import-report';
import { DownloadLink } from '../../../layout/DownloadLink';
import { useReader, useRuntime } from '../../../runtime';
import { NEVER_CLOSES, showPopup } from '../../../shell/popup';
import { LocalFileInput } from '../../form/LocalFileInput';
import { ImportActions, ImportColumns } from './ImportColumns';
import { ImportFindings, ImportSummary } from './ImportFindings';
import { useImport, type ImportState } from './use-import';

function ImportProgressBar({ underWay, progress }: ImportState): ReactNode {
  const { t, locale } = useReader();
  const label = underWay === 'saving' ? t('spreadsheets.saving') : t('spreadsheets.checking');
  const { done = 0, total = 0 } = progress ?? {};
  return (
    <div className="import-progress">
      <span role="status">{label}</span>
      {total > 0 && (
        <span className="figure muted">
          {t('spreadsheets.progress', {
            done: formatNumber(done, locale),
            total: formatNumber(total, locale),
          })}
        </span>
      )}
      <Progress aria-label={label} showInfo={false} status="active" percent={total && (100 * done) / total} />
    </div>
  );
}

/** Each change of file or choice is checked on the server. Nothing is saved before the confirmation. */
export default function ImportDialog({
  resource,
  preset,
  onClose,
}: {
  resource: Resource;
  preset?: ImportPreset;
  onClose: () => void;
}): ReactNode {
  const { t, locale } = useReader();
  const runtime = useRuntime();
  const [state, send] = useImport(resource);
  const [{ file, choices }, setInput] = useState<{ file?: File; choices: ImportChoices }>({
    choices: { options: preset?.options },
  });
  const { report, underWay, failure } = state;
  const notice = preset?.notice ?? t(`spreadsheets.notices.${resource.name}`, { defaultValue: '' });
  const count = report && report.problems.length === 0 ? report.created + report.updated : 0;
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  function check(next: File | undefined, nextChoices: ImportChoices): void {
    if (!next || underWay === 'saving') return;
    setInput({ file: next, choices: nextChoices });
    void send(next, nextChoices, true);
  }

  async function confirm(): Promise<void> {
    const ended = file && (await send(file, choices, false));
    const saved = ended?.report;
    if (!saved?.committed) {
      const message = ended?.failure ?? t('spreadsheets.notImported');
      if (!isOpen.current) showPopup(runtime, { message, color: 'error', timeout: NEVER_CLOSES });
      return;
    }
    const message = t('spreadsheets.imported', { count: saved.created + saved.updated });
    // Whoever left it running may be looking elsewhere.
    showPopup(runtime, { message, color: 'success', ...(!isOpen.current && { timeout: NEVER_CLOSES }) });
    if (isOpen.current) onClose();
    await runtime.queryClient.invalidateQueries({ queryKey: ['data'] });
  }

  function leave(): void {
    if (underWay === 'saving')
      showPopup(runtime, { message: t('spreadsheets.stillRunning'), timeout: NEVER_CLOSES });
    onClose();
  }

  /** A mended file keeps what was chosen for the last one, but it may have been saved another way. */
  function choose(next: File | undefined): void {
    const sheet = report && next?.name === file?.name ? choices.sheet : undefined;
    check(next, { ...choices, sheet, encoding: undefined });
  }

  function takeDropped(event: DragEvent): void {
    event.preventDefault();
    choose(event.dataTransfer.files[0]);
  }

  return (
    <Modal
      open
      className="import-dialog"
      width={860}
      title={preset?.title ?? t('spreadsheets.importTitle', { name: t(`${resource.name}.title`) })}
      maskClosable={false}
      onCancel={leave}
      footer={
        <>
          <Button onClick={leave}>
            {underWay === 'saving' ? t('spreadsheets.leaveRunning') : t('common.cancel')}
          </Button>
          <Button type="primary" disabled={count === 0 || Boolean(underWay)} onClick={() => void confirm()}>
            {count > 0 ? t('spreadsheets.confirm', { count }) : t('spreadsheets.import')}
          </Button>
        </>
      }
    >
      {!file && <p>{t('spreadsheets.intro', { max: formatNumber(MAX_IMPORT_ROWS, locale) })}</p>}
      <div className="import-file" onDragOver={(event) => event.preventDefault()} onDrop={takeDropped}>
        <LocalFileInput
          accept=".csv,.tsv,.txt,.xlsx,.vcf,.xls,.ods,.numbers"
          value={file}
          onChange={choose}
        />
        {!file && <span className="muted">{t('spreadsheets.drop')}</span>}
        <DownloadLink
          path={`/api/${resource.name}/import-template`}
          query={{ ...choices.options, _fields: preset?.columns.join() }}
        >
          {t('spreadsheets.template')}
        </DownloadLink>
      </div>
      {notice && <Alert type="info" showIcon role="note" message={notice} />}
      {failure && <Alert type="error" showIcon message={failure} />}
      {underWay ? <ImportProgressBar {...state} /> : report && <ImportSummary report={report} />}
      {report && (
        <>
          <ImportActions
            report={report}
            choices={choices}
            disabled={underWay === 'saving'}
            onChange={(next) => check(file, next)}
          />
          <ImportFindings resource={resource} report={report} />
          <ImportColumns
            resource={resource}
            report={report}
            choices={choices}
            disabled={underWay === 'saving'}
            onChange={(next) => check(file, next)}
          />
        </>
      )}
    </Modal>
  );
}
