/** What antd's `Form.Item` hands its child. Values are the API's own: cents, `YYYY-MM-DD` and ids. */
export interface ControlProps<Value> {
  id?: string;
  value?: Value | null;
  onChange?: (value: Value | null) => void;
  'aria-label'?: string;
}
