  initial begin
    start;
    io_cmd_payload_r = R;
    io_cmd_payload_weight = WEIGHT;
    `SEND(io_cmd_valid, io_cmd_ready)
    for (integer i = 0; i < WEIGHT; i = i + 1) begin
      io_positions_payload = POSITIONS[i*32+:32];
      `SEND(io_positions_valid, io_positions_ready)
    end
    for (integer i = 0; i < WORDS; i = i + 1) begin
      io_dense_payload = DENSE[i*WORD+:WORD];
      `SEND(io_dense_valid, io_dense_ready)
    end
    for (integer i = 0; i < WORDS; i = i + 1)
      `RECEIVE(io_product_valid, io_product_ready, check(
        io_product_payload_fragment === PRODUCT[i*WORD+:WORD] &&
        !io_outOfRange && io_product_payload_last === (i == WORDS - 1), "product"))
    finish;
  end
