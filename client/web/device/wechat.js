// WeChat opens a scanned address in a browser of its own, which cannot save a file.

export const isInWeChat = () => navigator.userAgent.includes("MicroMessenger");
