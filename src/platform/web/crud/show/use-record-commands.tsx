import { useAbility } from '@casl/react';
import { useCustomMutation, useDelete } from '@refinedev/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { isOffered, type Ability } from '@platform/domain/ability';
import { filterFields, isEmptyValue, type AnyValues } from '@platform/domain/fields';
import { matches, recordPath, type ApiRecord, type Resource } from '@platform/domain/resource';
import { alreadyShown, apiErrorOf } from '../../providers/api-error';
import { useDownload } from '../../providers/use-download';
import { useAccount, useRuntime } from '../../runtime';
import { showSuccess } from '../../shell/popup';
import { FieldsDialog } from '../form/FieldsDialog';
import { sourceOf } from './FieldValue';

export interface Command {
  /** The action's or download's verb, or `edit` or `delete`. */
  key: string;
  kind: 'action' | 'download' | 'edit' | 'delete';
  label: string;
  run: () => unknown;
  /** The record whose form an `edit` command links to. */
  edits?: { resource: string; recordItemId: number };
}

export interface ActionDialogProps {
  run: (input: AnyValues) => Promise<void>;
  close: () => void;
}

export interface CommandOptions {
  /** Replaces the generated dialog of an action. */
  dialogs?: Record<string, (props: ActionDialogProps) => ReactNode>;
  /** The keys of commands that the page offers in its own way, or that make no sense for this record. */
  hide?: readonly string[];
  /** Replaces what an action's dialog asks. */
  questions?: Record<string, string>;
  /** What each action's dialog opens with, over the record's own values. */
  defaults?: Record<string, AnyValues>;
}

/** All that the account may do to this record now. Render `dialog`: it asks for an action's input or confirmation. */
export function useRecordCommands(
  resource: Resource,
  record: ApiRecord,
  { hide = [], defaults, dialogs, questions }: CommandOptions = {},
): { commands: Command[]; dialog: ReactNode } {
  const { t, i18n } = useTranslation();
  const runtime = useRuntime();
  const ability = useAbility<Ability>();
  const { isGranted } = useAccount();
  const navigate = useNavigate();
  const { mutateAsync: send } = useCustomMutation<ApiRecord>();
  const download = useDownload();
  const { mutateAsync: remove } = useDelete();
  const [asking, setAsking] = useState<string>();
  const { name, actions = {}, downloads = {} } = resource;
  const source = sourceOf(name, record);
  const offered = (action: string): boolean => isOffered(ability, action, resource, record);

  // A link such as `?do=annul` opens that action's dialog.
  const [search, setSearch] = useSearchParams();
  const linked = search.get('do') ?? '';
  const isLinked = Object.hasOwn(actions, linked) && offered(linked);
  useEffect(() => {
    if (!isLinked) return;
    setAsking(linked);
    setSearch({}, { replace: true });
  }, [isLinked, linked, setSearch]);

  async function runAction(verb: string, input?: AnyValues): Promise<void> {
    // The office approves what it saw. A member's answer, such as joining, must not fail for another's.
    const values = { ...input, ...(isGranted && { version: record.version }) };
    const { data: answer } = await send({ url: `${source}/${verb}`, method: 'post', values }).catch(
      async (error: unknown) => {
        if (apiErrorOf(error)?.errorCode === 'stale_version')
          await runtime.queryClient.invalidateQueries({ queryKey: ['data'] });
        throw error;
      },
    );
    showSuccess(runtime, t(`${name}.actions.${verb}.done`));
    if (answer.id !== record.id) await navigate(recordPath(resource, answer.id));
  }

  async function removeRecord(): Promise<void> {
    await remove({
      resource: name,
      id: record.id,
      successNotification: { type: 'success', message: t('record.deleted') },
    });
    await navigate(resource.path ?? '/', { replace: true });
  }

  const needsDialog = (verb: string): boolean =>
    Boolean(actions[verb]?.input) || i18n.exists(`${name}.actions.${verb}.confirm`);
  const commands: Command[] = [
    ...Object.keys(actions)
      .filter(offered)
      .map((verb): Command => ({
        key: verb,
        kind: 'action',
        label: t(`${name}.actions.${verb}.label`),
        run: () => (needsDialog(verb) ? setAsking(verb) : runAction(verb).catch(alreadyShown)),
      })),
    ...Object.entries(downloads)
      .filter(([, { when }]) => matches(record, when))
      .map(([verb]): Command => ({
        key: verb,
        kind: 'download',
        label: t(`${name}.downloads.${verb}`),
        run: () => download(`${source}/${verb}`),
      })),
    ...(offered('update')
      ? [
          {
            key: 'edit',
            kind: 'edit',
            label: t('common.edit'),
            edits: { resource: name, recordItemId: record.id },
            run: () => navigate(`${recordPath(resource, record.id)}/edit`),
          } as const,
        ]
      : []),
    ...(offered('delete')
      ? [
          {
            key: 'delete',
            kind: 'delete',
            label: t('common.delete'),
            run: () => setAsking('delete'),
          } as const,
        ]
      : []),
  ];

  function renderDialog(verb: string): ReactNode {
    const isDelete = verb === 'delete';
    const label = isDelete ? t('common.delete') : t(`${name}.actions.${verb}.label`);
    const question = isDelete
      ? t([`${name}.deleteConfirm`, 'record.deleteConfirm'], { name: record.label })
      : (questions?.[verb] ?? t(`${name}.actions.${verb}.confirm`, { defaultValue: '' }));
    const fields = actions[verb]?.input ?? {};
    const known = Object.keys(filterFields(fields, (_, field) => !isEmptyValue(record[field]))).map(
      (field) => [field, record[field]] as const,
    );
    const close = (): void => setAsking(undefined);
    const own = dialogs?.[verb];
    if (own) return own({ run: (input) => runAction(verb, input), close });
    return (
      <FieldsDialog
        title={label}
        intro={question}
        owner={name}
        fields={fields}
        record={{ ...Object.fromEntries(known), labels: record.labels, ...defaults?.[verb] }}
        onSave={(input) => (isDelete ? removeRecord() : runAction(verb, input))}
        onClose={close}
      />
    );
  }

  return {
    commands: commands.filter(({ key }) => !hide.includes(key)),
    dialog: asking && renderDialog(asking),
  };
}
