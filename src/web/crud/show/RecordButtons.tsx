import { DeleteOutlined, DownloadOutlined, EditOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ApiRecord, Resource } from '@domain/resource';
import { useRecordCommands, type Command, type CommandOptions } from './use-record-commands';

const ICONS: Record<Command['kind'], ReactNode> = {
  action: undefined,
  download: <DownloadOutlined aria-hidden />,
  edit: <EditOutlined aria-hidden />,
  delete: <DeleteOutlined aria-hidden />,
};

function CommandButton({ command, primary }: { command: Command; primary: boolean }): ReactNode {
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    const outcome = command.run();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    await outcome.finally(() => setBusy(false));
  }
  return (
    <Button
      type={primary ? 'primary' : 'default'}
      danger={command.kind === 'delete'}
      icon={ICONS[command.kind]}
      loading={busy}
      onClick={() => void run()}
    >
      {command.label}
    </Button>
  );
}

/** Only the first declared action is ever stressed: it is the one that moves the record on. */
export function RecordButtons({
  resource,
  record,
  ...options
}: CommandOptions & { resource: Resource; record: ApiRecord }): ReactNode {
  const { commands, dialog } = useRecordCommands(resource, record, options);
  const [main] = Object.keys(resource.actions ?? {});
  return (
    <>
      {commands.map((command) => (
        <CommandButton key={command.key} command={command} primary={command.key === main} />
      ))}
      {dialog}
    </>
  );
}
