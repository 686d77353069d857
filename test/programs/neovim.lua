-- Works on a workspace as a user would, and prints what Neovim then shows, as JSON.
local seen = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. text, 'ce') > 0, 'no ' .. text)
end

local function file_of(buffer)
  return vim.fs.basename(vim.api.nvim_buf_get_name(buffer))
end

local function diagnostics(code)
  return vim.tbl_filter(function(each) return each.code == code end, vim.diagnostic.get())
end

vim.cmd.edit('.team/tasks/task-001.md')
await('the server', function()
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  return client and client.initialized
end)

go_to('AC-002')
vim.lsp.buf.definition()
await('the jump', function() return file_of(0) == 'testcases.md' end)
seen.definition = vim.api.nvim_get_current_line()

vim.lsp.buf.references()
await('references', function() return #vim.fn.getqflist() > 0 end)
seen.references = vim.tbl_map(function(entry) return file_of(entry.bufnr) end, vim.fn.getqflist())
vim.cmd.cclose()

vim.lsp.buf.hover()
await('the hover', function() return vim.b.lsp_floating_preview end)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.fn.winbufnr(vim.b.lsp_floating_preview), 0, -1, false), '\n')
vim.api.nvim_win_close(vim.b.lsp_floating_preview, true)

vim.lsp.buf.document_symbol()
await('the outline', function() return #vim.fn.getloclist(0) > 0 end)
seen.outline = vim.fn.getloclist(0)[1].text
vim.cmd.lclose()

vim.cmd([[%s/^| AC-016 |/| AC-017 |/]])
await('a gap', function() return #diagnostics('id/gap') > 0 end)
seen.unsaved = vim.tbl_map(function(each) return file_of(each.bufnr) .. ' ' .. each.code end, vim.diagnostic.get())
vim.cmd.undo()
await('no diagnostics', function() return #vim.diagnostic.get() == 0 end)

vim.lsp.codelens.enable()
go_to('| AC-002 | G-001')
local function lens_here()
  return vim.iter(vim.lsp.codelens.get({ bufnr = 0 })):find(function(each)
    return each.lens.range.start.line == vim.fn.line('.') - 1
  end)
end
await('a lens', lens_here)
seen.lens = lens_here().lens.command.title
vim.cmd.normal('grx')
await('the task', function() return file_of(0) ~= 'testcases.md' end)
seen.ledTo = file_of(0)

vim.cmd.edit('.team/design.md')
vim.api.nvim_buf_set_lines(0, -1, -1, false, { '', '关联需求：g-1' })
await('a loose spelling', function() return #diagnostics('id/format') > 0 end)
local loose = diagnostics('id/format')[1]
seen.underlined = vim.api.nvim_buf_get_text(0, loose.lnum, loose.col, loose.end_lnum, loose.end_col, {})[1]
go_to('：g-1')
vim.lsp.buf.code_action({ apply = true, context = { only = { 'quickfix' } } })
await('the fix', function() return #diagnostics('id/format') == 0 end)
seen.fixed = vim.api.nvim_get_current_line()

go_to('需求：G-0')
local position = vim.lsp.util.make_position_params(0, 'utf-16')
local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/completion', position, 60000))
seen.completion = vim.tbl_map(function(item) return item.label end, answer.result.items)

vim.cmd.edit('.team/tasks/task-002.md')
go_to('[task-001')
vim.lsp.buf.rename('TASK-004')
await('the move', function() return vim.uv.fs_stat('.team/tasks/task-004.md') end)
vim.cmd.wall()
-- Until the old buffer closes, the task is there under both names, and each file hears of the change in turn.
await('a gap and nothing else', function() return #diagnostics('id/gap') == 1 and #vim.diagnostic.get() == 1 end)
seen.afterRename = vim.tbl_map(function(each) return each.message end, vim.diagnostic.get())

io.stdout:write(vim.json.encode(seen))
