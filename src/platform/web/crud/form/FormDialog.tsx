import { Modal, type ModalProps } from 'antd';
import { useRef, type ReactNode } from 'react';
import { focusFirstField } from './focus-first-field';

/** An open dialog around a form, which has its own buttons. Typing can start at once. */
export function FormDialog(props: Pick<ModalProps, 'title' | 'width' | 'onCancel' | 'children'>): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  return (
    <Modal
      {...props}
      open
      footer={null}
      maskClosable={false}
      afterOpenChange={() => focusFirstField(body.current)}
    >
      <div ref={body}>{props.children}</div>
    </Modal>
  );
}
