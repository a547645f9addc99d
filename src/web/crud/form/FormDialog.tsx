import { Modal, type ModalProps } from 'antd';
import { useRef, type ReactNode } from 'react';

const FIELD = 'input:not([type=file], [type=hidden], :disabled), textarea';

/** An open dialog around a form, which has its own buttons. Typing can start at once. */
export function FormDialog(props: Pick<ModalProps, 'title' | 'width' | 'onCancel' | 'children'>): ReactNode {
  const body = useRef<HTMLDivElement>(null);

  function focusFirstField(): void {
    // On a phone the keyboard would cover the question.
    if (body.current?.contains(document.activeElement) || matchMedia('(pointer: coarse)').matches) return;
    body.current?.querySelector<HTMLElement>(FIELD)?.focus();
  }

  return (
    <Modal {...props} open footer={null} maskClosable={false} afterOpenChange={focusFirstField}>
      <div ref={body}>{props.children}</div>
    </Modal>
  );
}
