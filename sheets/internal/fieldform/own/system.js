// The sums of a game that is made of fields alone.

/** @type {System} */
var system = {
  actions: {},
  sums: function (sheet) {
    workFields(sheet, { stated: [], bonus: Number, value: function () { return plainValue(UNKNOWN); } }, false);
  }
};
