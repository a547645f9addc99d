import { UploadOutlined } from '@ant-design/icons';
import type { BaseRecord } from '@refinedev/core';
import { Button, Upload } from 'antd';
import type { ReactNode } from 'react';
import { useSend } from '../providers/use-send';

/** Sends the chosen file to `url` at once. `onDone` gets the server's result; a refusal is shown in a popup. */
export function UploadButton<Result extends BaseRecord>(props: {
  url: string;
  label: string;
  onDone: (result: Result) => unknown;
}): ReactNode {
  const send = useSend<Result>();
  async function upload(file: File): Promise<void> {
    const body = new FormData();
    body.append('file', file);
    const result = await send(props.url, body);
    if (result) props.onDone(result);
  }
  return (
    <Upload showUploadList={false} beforeUpload={(file) => (void upload(file), false)}>
      <Button icon={<UploadOutlined aria-hidden />}>{props.label}</Button>
    </Upload>
  );
}
