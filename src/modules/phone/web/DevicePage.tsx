import { Alert, Switch } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { useHydrated } from '@platform/web/shell/use-hydrated';
import { OFFLINE_PATH } from '../domain/paths';
import { Age } from './Age';
import { sessionCaller } from './device/ownership';
import { canPush, currentSubscription, startPush, stopPush } from './device/push';
import type { Owner } from './device/storage';
import { useDevice } from './use-device';
import { canHaveWorker } from './use-worker';

function PushSwitch({ owner }: { owner: Owner }): ReactNode {
  const { t } = useTranslation();
  const [isOn, setOn] = useState<boolean>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => void currentSubscription().then((subscription) => setOn(Boolean(subscription))), []);

  /** Returns why it could not. */
  async function start(): Promise<string | undefined> {
    if ((await Notification.requestPermission()) !== 'granted') return t('phone.push.blocked');
    const call = sessionCaller(owner);
    if (!call) return t('errors.unauthenticated');
    return startPush(call).then(
      () => undefined,
      () => t('phone.push.failed'),
    );
  }

  async function choose(wanted: boolean): Promise<void> {
    setOn(undefined);
    const refusal = wanted ? await start() : undefined;
    // The browser may have subscribed although the server refused.
    if (!wanted || refusal) await stopPush(sessionCaller(owner));
    setProblem(refusal);
    setOn(wanted && !refusal);
  }

  return (
    <>
      <label className="button-row">
        <Switch checked={isOn} loading={isOn === undefined} onChange={(wanted) => void choose(wanted)} />
        {t('phone.push.choice')}
      </label>
      {problem && <Alert type="error" showIcon message={problem} />}
    </>
  );
}

export default function DevicePage(): ReactNode {
  const { t } = useTranslation();
  const device = useDevice();
  const lacksWorker = useHydrated() && !canHaveWorker();
  return (
    <Page title={t('phone.title')} description={t('phone.install')}>
      {lacksWorker && <Alert type="warning" showIcon message={t('phone.needsHttps')} />}
      <div className="columns">
        <Panel
          title={t('phone.kept')}
          actions={<LinkButton to={OFFLINE_PATH}>{t('common.open')}</LinkButton>}
        >
          <p className="muted">{t('phone.keptHelp')}</p>
          {device?.kept && <Age at={device.kept.at} />}
        </Panel>
        <Panel title={t('notifications.title')}>
          <div className="stack">
            {device && canPush() && <PushSwitch owner={device.owner} />}
            <p className="muted">{t('phone.push.help')}</p>
          </div>
        </Panel>
      </div>
    </Page>
  );
}
