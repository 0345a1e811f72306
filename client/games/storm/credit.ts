export const CREDIT_LINK = "http://www.stormthecastle.com";
