import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Only its own button closes it, as the codes cannot be shown again. */
export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const text = codes.join('\n');
  return (
    <Modal open title={t('second-factors.codes.title')} closable={false} footer={null}>
      <p>{t('second-factors.codes.keep')}</p>
      <pre className="recovery-codes">{text}</pre>
      <div className="button-row form-buttons">
        <Button
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download={t('second-factors.codes.fileName')}
        >
          {t('second-factors.codes.download')}
        </Button>
        <Button type="primary" onClick={onClose}>
          {t('second-factors.codes.kept')}
        </Button>
      </div>
    </Modal>
  );
}
