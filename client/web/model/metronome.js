// A worker, because a hidden tab's own timers may run once a minute and the server wants a ping each second.
setInterval(() => postMessage(null), 1000);
