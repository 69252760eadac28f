  initial begin
    start;
    io_cmd_payload_r = R;
    `SEND(io_cmd_valid, io_cmd_ready)
    for (integer i = 0; i < WORDS; i = i + 1) begin
      io_operand_payload = OPERAND[i*WORD+:WORD];
      `SEND(io_operand_valid, io_operand_ready)
    end
    for (integer i = 0; i < WORDS; i = i + 1)
      `RECEIVE(io_rsp_valid, io_rsp_ready, check(
        io_rsp_payload_fragment_word === INVERSE[i*WORD+:WORD] &&
        io_rsp_payload_fragment_invertible && io_rsp_payload_last === (i == WORDS - 1), "inverse"))
    finish;
  end
