import { expect, test } from 'vitest';
import { showPopup } from '@platform/web/shell/popup';
import { createStore } from '@platform/web/store';

test('a popup is grey and lasts two seconds unless it says otherwise', () => {
  const utility = createStore({});
  showPopup({ utility }, { message: 'Hello' });
  expect(utility.get().popup).toEqual({ message: 'Hello', color: 'grey', timeout: 2000 });
  showPopup({ utility }, { message: 'Stay', color: 'error', timeout: -1 });
  expect(utility.get().popup).toEqual({ message: 'Stay', color: 'error', timeout: -1 });
});
