// options: must_refuse
