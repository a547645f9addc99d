import { FileProtectOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: { contracts: { show: () => import('./ContractShowPage') } },
  tones: { red: ['annulled'] },
  icons: { contracts: FileProtectOutlined },
  rareFields: { contracts: ['contributionGroup', 'daysWorked', 'registeredOn', 'signedCopyId'] },
} satisfies WebModule;
