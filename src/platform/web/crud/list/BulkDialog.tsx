import { useCustomMutation } from '@refinedev/core';
import { Button, Modal, Progress } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { filterFields, type AnyValues } from '@platform/domain/fields';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { translateCode, type ApiError } from '../../providers/api-error';
import { useRuntime } from '../../runtime';
import { showPopup } from '../../shell/popup';
import { FieldsForm } from '../form/FieldsForm';
import { sourceOf } from '../show/FieldValue';

interface BulkDialogProps {
  resource: Resource;
  /** An action's verb, or `delete`. */
  verb: string;
  label: string;
  records: ApiRecord[];
  /** The kinds of input that are asked for, once for all the records. */
  kinds: string[];
  onDone: (record: ApiRecord) => void;
  onClose: () => void;
}

/** Each record gets a request of its own, so one refusal stops no other, and each gets its own answer. */
export default function BulkDialog(props: BulkDialogProps): ReactNode {
  const { resource, verb, label, records, kinds, onDone, onClose } = props;
  const { t, i18n } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const [stage, setStage] = useState<'asking' | 'running' | 'finished'>('asking');
  /** Why each record so far was refused; null where it was not. */
  const [refusals, setRefusals] = useState<(string | null)[]>([]);
  const stopped = useRef(false);
  useEffect(() => () => void (stopped.current = true), []);

  function describeError({ message, errors = {}, params }: ApiError): string {
    const reasons = Object.entries(errors).map(
      ([path, code]) =>
        `${fieldLabel(t, resource.name, path.split('.')[0] ?? path)}: ${translateCode(i18n, code, params)}`,
    );
    return reasons.join('. ') || message;
  }

  // With the version, nobody approves a record that has changed since they selected it.
  const request = (record: ApiRecord, input: AnyValues): Promise<unknown> =>
    mutateAsync({
      url: sourceOf(resource.name, record) + (verb === 'delete' ? '' : `/${verb}`),
      method: verb === 'delete' ? 'delete' : 'post',
      values: { ...input, version: record.version },
      meta: { refetch: false },
    });

  const summarise = (results: (string | null)[]): string => {
    const done = results.filter((refusal) => refusal === null).length;
    return t('list.bulk.summary', { done, failed: records.length - done });
  };

  async function run(input: AnyValues): Promise<void> {
    stopped.current = false;
    setStage('running');
    const results: (string | null)[] = [];
    for (const record of records) {
      if (stopped.current) break;
      const refusal = await request(record, input).then(() => null, describeError);
      if (refusal === null) onDone(record);
      results.push(refusal);
      setRefusals([...results]);
    }
    await runtime.queryClient.invalidateQueries({ queryKey: ['data'] });
    showPopup(runtime, { message: summarise(results) });
    setStage('finished');
  }

  return (
    <Modal open title={label} footer={null} maskClosable={false} onCancel={onClose}>
      <p role="status">
        {stage === 'finished' ? summarise(refusals) : t('list.bulk.question', { count: records.length })}
      </p>
      {stage === 'running' && (
        <Progress aria-label={label} percent={Math.floor((100 * refusals.length) / records.length)} />
      )}
      <ul className="bulk-results" tabIndex={0} aria-label={t('list.selection')}>
        {records.map((record, index) => (
          <li key={record.id}>
            <span>{record.label}</span>
            {refusals[index] === null && <span className="bulk-done">{t('list.bulk.done')}</span>}
            {refusals[index] && <span className="bulk-refused">{refusals[index]}</span>}
          </li>
        ))}
      </ul>
      {stage === 'asking' && (
        <>
          {verb !== 'delete' && i18n.exists(`${resource.name}.actions.${verb}.confirm`) && (
            <p>{t(`${resource.name}.actions.${verb}.confirm`)}</p>
          )}
          <FieldsForm
            owner={resource.name}
            fields={filterFields(resource.actions?.[verb]?.input ?? {}, ({ kind }) => kinds.includes(kind))}
            submitLabel={label}
            warnOfUnsaved={false}
            onSave={run}
            onCancel={onClose}
          />
        </>
      )}
      {stage !== 'asking' && (
        <Button autoFocus onClick={stage === 'running' ? () => (stopped.current = true) : onClose}>
          {stage === 'running' ? t('list.bulk.stop') : t('common.close')}
        </Button>
      )}
    </Modal>
  );
}
