export const topicsCalls = {};
