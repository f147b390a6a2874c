export function showPhones() {}
