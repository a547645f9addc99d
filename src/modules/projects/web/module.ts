import { FolderOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  icons: { projects: FolderOutlined },
  tones: { orange: ['paused'] },
  rareFields: { projects: ['commissionRate', 'fundRate'] },
} satisfies WebModule;
