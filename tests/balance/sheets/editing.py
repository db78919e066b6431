"""Editing and saving a sheet, as a spreadsheet would."""

import csv
import io
import zipfile

import openpyxl


def as_csv(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def typed(rows, record, column, text, part=""):
    row = next(row for row in rows if row[0] == record and row[1].endswith(part))
    row[rows[0].index(column)] = text
    return rows


def with_cell(data, address, value):
    book, buffer = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    book.active[address] = value
    book.save(buffer)
    return buffer.getvalue()


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def workbook(**tabs):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()
