// mutool run mupdf.js SENT RETURNED: types in a sheet, and saves it.
var doc = new PDFDocument(scriptArgs[0]);
doc.enableJS();
var page = doc.loadPage(0);
page.getWidgets().forEach(function (widget) {
  if (/^Strength: your score/.test(widget.getLabel())) widget.setTextValue("14");
  if (/^Hit dice/.test(widget.getLabel())) widget.setTextValue("7, 5, 2");
});
page.update();
doc.save(scriptArgs[1]);
