-- Edits the project in the current folder as a user would, and writes what it saw to seen.json.

local function wait_for(what, condition)
    assert(vim.wait(20000, condition, 10), "no " .. what)
end

local function messages()
    return vim.tbl_map(function(found)
        return { found.lnum + 1, found.col + 1, found.message }
    end, vim.diagnostic.get(0))
end

local function edit()
    local seen = {}
    local client = vim.lsp.start_client({
        cmd = { vim.env.SERVER, "lsp" },
        root_dir = vim.fn.getcwd(),
        init_options = { flags = { "WRONG" }, constants = {} },
        flags = { debounce_text_changes = 0 },
    })
    vim.cmd("edit shaders/main.wesl")
    vim.lsp.buf_attach_client(0, client)
    wait_for("server", function() return vim.lsp.get_client_by_id(client).initialized end)

    vim.fn.append("$", "@if(WRONG) const wrong = GAINS;")
    wait_for("error", function() return #vim.diagnostic.get(0, { severity = "ERROR" }) > 0 end)
    seen.diagnostics = messages()
    vim.cmd("$delete")
    wait_for("end of the error", function() return #messages() == 0 end)

    vim.fn.search([[sun\.\zspower]])
    local place = vim.lsp.util.make_position_params()
    local answers = vim.lsp.buf_request_sync(0, "textDocument/completion", place, 20000)
    seen.completions = vim.tbl_map(function(item) return item.word end,
        vim.lsp.util.text_document_completion_list_to_complete_items(answers[client].result, ""))

    vim.fn.search([[= \zsshade]])
    vim.lsp.buf.rename("light")
    wait_for("rename", function() return vim.fn.expand("<cword>") == "light" end)
    vim.cmd("wall")

    vim.lsp.buf.definition()
    wait_for("definition", function() return vim.fn.expand("%:t") ~= "main.wesl" end)
    seen.definition = { vim.fn.expand("%:."), vim.fn.line("."), vim.fn.expand("<cword>") }
    vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
end

local succeeded, fault = pcall(edit)
if not succeeded then io.stderr:write(fault, "\n") end
vim.cmd(succeeded and "qall!" or "cquit")
