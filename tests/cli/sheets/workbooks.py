"""Worksheets, by name, as the bytes of each kind of workbook."""

import io

import openpyxl
import xlwt
from odf import table, text
from odf.opendocument import OpenDocumentSpreadsheet


def xlsx(worksheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(worksheets):
    book = xlwt.Workbook()
    for name, rows in worksheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                sheet.write(down, across, value)
    return saved(book)


def ods(worksheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in worksheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                line.addElement(ods_cell(value))
    return saved(book)


def ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, int):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()
