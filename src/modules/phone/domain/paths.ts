export const DEVICE_PATH = '/device';
export const OFFLINE_PATH = '/offline';
