import { DeleteOutlined, DownloadOutlined, EditOutlined, LoadingOutlined } from '@ant-design/icons';
import { EditButton } from '@refinedev/antd';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { usePaletteCommands } from '../../palette/page-commands';
import { useRecordCommands, type Command, type CommandOptions } from './use-record-commands';

const ICONS: Record<Command['kind'], ReactNode> = {
  action: undefined,
  download: <DownloadOutlined aria-hidden />,
  edit: <EditOutlined aria-hidden />,
  delete: <DeleteOutlined aria-hidden />,
};

const UNDOING_VERBS = ['void', 'withdraw', 'reverse'];

export function CommandButton({ command, primary }: { command: Command; primary?: boolean }): ReactNode {
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    const outcome = command.run();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    await outcome.finally(() => setBusy(false));
  }
  if (command.edits)
    // refine wraps the button in a link, which is the tab stop.
    return (
      <EditButton {...command.edits} icon={ICONS.edit} tabIndex={-1}>
        {command.label}
      </EditButton>
    );
  return (
    <Button
      type={primary ? 'primary' : 'default'}
      danger={command.kind === 'delete'}
      icon={ICONS[command.kind]}
      // antd's own spinner can stay behind, unseen, and be read out as part of the button's name.
      loading={busy && { icon: <LoadingOutlined aria-hidden /> }}
      onClick={() => void run()}
    >
      {command.label}
    </Button>
  );
}

/** Buttons that the palette offers too. */
export function CommandButtons({ commands, main }: { commands: Command[]; main?: string }): ReactNode {
  usePaletteCommands(commands);
  return commands.map((command) => (
    <CommandButton key={command.key} command={command} primary={command.key === main} />
  ));
}

interface RecordButtonsProps extends CommandOptions {
  resource: Resource;
  record: ApiRecord;
  /** The primary button's command. Left out, the first declared action that moves the record on. */
  main?: string;
}

export function RecordButtons({
  resource,
  record,
  main = Object.keys(resource.actions ?? {}).find((verb) => !UNDOING_VERBS.includes(verb)),
  ...options
}: RecordButtonsProps): ReactNode {
  const { commands, dialog } = useRecordCommands(resource, record, options);
  return (
    <>
      <CommandButtons commands={commands} main={main} />
      {dialog}
    </>
  );
}
