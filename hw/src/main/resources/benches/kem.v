  // A whole exchange. KEY has the positions of h0 and then of h1, as they follow from SEED.
  localparam BLOCK = 4;

  task job(input integer kind);
    begin
      io_0_job_payload_kind = kind;
      io_0_job_payload_r = R;
      io_0_job_payload_d = D;
      io_0_job_payload_t = T;
      io_0_job_payload_slope = SLOPE;
      io_0_job_payload_offset = OFFSET;
      `SEND(io_0_job_valid, io_0_job_ready)
    end
  endtask

  task put(input [WORDS*WORD-1:0] value, input integer words);
    for (integer n = 0; n < words; n = n + 1) begin
      io_0_operands_payload_word = value[n*WORD+:WORD];
      `SEND(io_0_operands_valid, io_0_operands_ready)
    end
  endtask

  task get(input [WORDS*WORD-1:0] value, input integer words, input string what);
    for (integer n = 0; n < words; n = n + 1)
      `RECEIVE(io_0_results_valid, io_0_results_ready,
        check(io_0_results_payload === value[n*WORD+:WORD], what))
  endtask

  initial begin
    start;

    job(ENCAPS);
    put(MESSAGE, BLOCK);
    put(H, WORDS);
    get(C0, WORDS, "c0");
    get(C1, BLOCK, "c1");
    get(SECRET, BLOCK, "secret from encapsulation");

    job(DECAPS);
    for (integer i = 0; i < 2 * D; i = i + 1) put(KEY[i*32+:32], 1);
    put(SIGMA, BLOCK);
    put(C0, WORDS);
    put(C1, BLOCK);
    get(SECRET, BLOCK, "secret from decapsulation");

    // This takes longest.
    job(KEYGEN);
    put(SEED, BLOCK);
    get(H, WORDS, "public key");

    finish;
  end
